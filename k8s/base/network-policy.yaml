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
            matchExpressions:
              - key: kubernetes.io/metadata.name
                operator: In
                values: [ingress, monitoring] # Put your controller's namespace here.
      ports:
        - {protocol: TCP, port: 8000}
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
