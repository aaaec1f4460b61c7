apiVersion: v1
kind: Service
metadata:
  name: ristiklappi
spec:
  selector:
    app.kubernetes.io/name: ristiklappi
  ports:
    - {name: http, port: 80, targetPort: http}
---
# It selects no pod, so what the Ingress sends here gets a 503.
apiVersion: v1
kind: Service
metadata:
  name: ristiklappi-nowhere
spec:
  ports:
    - {name: http, port: 80}
