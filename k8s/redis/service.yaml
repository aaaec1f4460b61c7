apiVersion: v1
kind: Service
metadata:
  name: ristiklappi-redis
spec:
  clusterIP: None
  selector:
    app.kubernetes.io/name: ristiklappi-redis
  ports:
    - {name: redis, port: 6379}
