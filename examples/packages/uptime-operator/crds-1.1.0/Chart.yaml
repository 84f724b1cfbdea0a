apiVersion: v2
name: uptime-crds
version: 1.1.0
description: The UptimeCheck kind.
kubeVersion: ">=1.27.0-0"
