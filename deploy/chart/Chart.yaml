apiVersion: v2
name: slipway
description: A self-service portal for KuboCD
version: 0.1.0
appVersion: 0.1.0
annotations:
  category: Platform
  displayName: Slipway
