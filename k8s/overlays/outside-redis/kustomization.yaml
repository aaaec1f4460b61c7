# The referee alone. It needs the Secret `ristiklappi` with `redis-url`.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../../base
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
                  - name: REDIS_URL
                    valueFrom:
                      secretKeyRef: {name: ristiklappi, key: redis-url}
  # Where that Redis is, only you know. Narrow this rule to its addresses and ports.
  - target: {kind: NetworkPolicy, name: ristiklappi}
    patch: |-
      - op: replace
        path: /spec/egress/1
        value:
          ports:
            # Managed Redis uses ports all over this range.
            - {protocol: TCP, port: 6378, endPort: 65535}
            # These are for a network plugin that knows no ranges.
            - {protocol: TCP, port: 6379}
            - {protocol: TCP, port: 6380}
            - {protocol: TCP, port: 26379}
