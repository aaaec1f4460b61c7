apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - deployment.yaml
  - service.yaml
  - ingress.yaml
  - scaling.yaml
  - network-policy.yaml
images:
  # Set newName to where you have pushed the image.
  - name: ristiklappi-referee
    newTag: 1.3.0
configMapGenerator:
  - name: ristiklappi
    literals:
      - RISTIKLAPPI_WORKERS=1
      - RISTIKLAPPI_METRICS_PORT=9100
      - RISTIKLAPPI_TRUSTED_PROXIES=1
      - RISTIKLAPPI_REDIS_WAIT_SECONDS=600 # As long as the start-up probe waits.
      # Longer than the ingress keeps an idle connection, so that it never reuses a closing one.
      - RISTIKLAPPI_REQUEST_SECONDS=75
