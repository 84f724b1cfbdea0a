service: shop
port: 8080
path: /healthz?deep=1
expectedText: '"status": "OK"'
