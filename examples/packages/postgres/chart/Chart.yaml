apiVersion: v2
name: postgres
version: 17.2.0
appVersion: "17.6"
description: One PostgreSQL server on a persistent volume.
kubeVersion: ">=1.27.0-0"
keywords: [sql, database, storage]
maintainers:
  - name: Platform team
annotations:
  displayName: PostgreSQL
  category: Databases
