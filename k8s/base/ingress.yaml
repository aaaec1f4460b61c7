apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: ristiklappi
  annotations:
    nginx.ingress.kubernetes.io/proxy-buffering: "off"
    nginx.ingress.kubernetes.io/proxy-read-timeout: "3600"
    nginx.ingress.kubernetes.io/proxy-body-size: 2m # The referee refuses with a clearer answer.
    nginx.ingress.kubernetes.io/enable-access-log: "false" # A stream's URL can hold a token.
spec:
  ingressClassName: nginx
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
          - path: /metrics # The longer path wins, and leads nowhere.
            pathType: Prefix
            backend:
              service: {name: ristiklappi-nowhere, port: {name: http}}
