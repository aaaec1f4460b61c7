apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - deployment.yaml
  - service.yaml
  - ingress.yaml
  - scaling.yaml
  - network-policy.yaml
labels: # `kubectl rollout restart` finds all that reads the Secret by this label.
  - pairs: {app.kubernetes.io/part-of: ristiklappi}
images:
  # Set newName to where you have pushed the image.
  - name: ristiklappi-referee
    newTag: 1.4.0
configMapGenerator:
  - name: ristiklappi
    literals:
      - RISTIKLAPPI_WORKERS=1
      - RISTIKLAPPI_METRICS_PORT=9100
      - RISTIKLAPPI_TRUSTED_PROXIES=1
      - RISTIKLAPPI_REDIS_WAIT_SECONDS=600 # As long as the start-up probe waits.
