apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: ristiklappi
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: ristiklappi
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels:
              kubernetes.io/metadata.name: ingress # Put your controller's namespace here.
      ports:
        - {protocol: TCP, port: 8000}
    - from:
        - namespaceSelector:
            matchLabels:
              kubernetes.io/metadata.name: monitoring
      ports:
        - {protocol: TCP, port: 9100}
  egress: # With a webhook, add a rule for its address.
    - ports:
        - {protocol: UDP, port: 53}
        - {protocol: TCP, port: 53}
    - to:
        - podSelector:
            matchLabels:
              app.kubernetes.io/name: ristiklappi-redis
      ports:
        - {protocol: TCP, port: 6379}
