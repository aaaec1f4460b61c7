# The referee with a Redis of its own. It needs the Secret `ristiklappi` with `redis-password`.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - base
  - redis
configMapGenerator:
  - name: ristiklappi
    behavior: merge
    literals:
      - REDIS_URL=redis://ristiklappi-redis:6379
patches:
  - patch: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: ristiklappi
      spec:
        template:
          spec:
            containers:
              - name: referee
                env:
                  - name: RISTIKLAPPI_REDIS_PASSWORD
                    valueFrom:
                      secretKeyRef: {name: ristiklappi, key: redis-password}
