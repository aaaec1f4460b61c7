# For the cluster's default Ingress controller. It must not buffer answers.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: ristiklappi
spec:
  tls:
    - hosts: [ristiklappi.example.com]
      secretName: ristiklappi-tls
  rules:
    - host: ristiklappi.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: {name: ristiklappi, port: {name: http}}
