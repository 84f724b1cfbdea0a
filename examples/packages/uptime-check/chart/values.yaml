service: ""
port: 80
path: /
expectedText: ""
