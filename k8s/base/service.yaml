apiVersion: v1
kind: Service
metadata:
  name: ristiklappi
spec:
  selector:
    app.kubernetes.io/name: ristiklappi
  ports:
    - {name: http, port: 80, targetPort: http}
