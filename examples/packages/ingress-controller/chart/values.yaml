image: traefik:v3.5.3
className: traefik
replicas: 2
serviceType: LoadBalancer
redirectToHttps: false
accessLog: false
logLevel: INFO
labels: {}
