className: public
replicas: 1
serviceType: NodePort
redirectToHttps: true
accessLog: true
logLevel: DEBUG
labels:
  team: platform
