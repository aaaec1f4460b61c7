# It is not headless, so that its address stays the same when Redis's pod is replaced.
apiVersion: v1
kind: Service
metadata:
  name: ristiklappi-redis
spec:
  selector:
    app.kubernetes.io/name: ristiklappi-redis
  ports:
    - {name: redis, port: 6379}
