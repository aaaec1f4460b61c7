apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: ristiklappi-redis
spec:
  serviceName: ristiklappi-redis
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: ristiklappi-redis
  template:
    metadata:
      labels:
        app.kubernetes.io/name: ristiklappi-redis
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        runAsGroup: 999
        fsGroup: 999
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: redis
          image: redis:7.4-alpine
          command: [redis-server]
          args:
            - --requirepass
            - $(REDISCLI_AUTH)
            - --dir
            - /data
            - --appendonly
            - "yes"
            - --appendfsync
            - always
            - --save # A snapshot adds nothing here, and one that failed would stop Redis's writes.
            - ""
            - --maxmemory # Half of the limit, as rewriting the append-only file forks.
            - 1gb
            - --maxmemory-policy
            - noeviction
          env:
            - name: REDISCLI_AUTH
              valueFrom:
                secretKeyRef: {name: ristiklappi, key: redis-password}
          ports:
            - {name: redis, containerPort: 6379}
          resources:
            requests: {cpu: 250m, memory: 2Gi}
            limits: {memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          readinessProbe:
            exec:
              command: [sh, -c, "redis-cli ping | grep -q PONG"]
            periodSeconds: 2
            timeoutSeconds: 3
          livenessProbe: # The port is open during a long load, when PING is still refused.
            tcpSocket: {port: redis}
            initialDelaySeconds: 10
          volumeMounts:
            - {name: data, mountPath: /data}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 10Gi}
