apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: ristiklappi-redis
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: ristiklappi-redis
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - podSelector:
            matchLabels:
              app.kubernetes.io/name: ristiklappi
      ports:
        - {protocol: TCP, port: 6379}
