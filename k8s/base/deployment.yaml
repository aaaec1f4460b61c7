apiVersion: apps/v1
kind: Deployment
metadata:
  name: ristiklappi
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: ristiklappi
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: ristiklappi
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9100"
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 15
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: ristiklappi
      containers:
        - name: referee
          image: ristiklappi-referee
          ports:
            - {name: http, containerPort: 8000}
            - {name: metrics, containerPort: 9100}
          envFrom: # A later one wins.
            - configMapRef: {name: ristiklappi}
            # A Secret may hold any setting under its own name, such as RISTIKLAPPI_APP_CLUB_KEYS.
            - secretRef: {name: ristiklappi-apps, optional: true}
            - secretRef: {name: ristiklappi}
          env: # These three settings also have short names.
            - name: RISTIKLAPPI_API_KEYS
              valueFrom:
                secretKeyRef: {name: ristiklappi, key: api-keys, optional: true}
            - name: RISTIKLAPPI_WEBHOOK_URL
              valueFrom:
                secretKeyRef: {name: ristiklappi, key: webhook-url, optional: true}
            - name: RISTIKLAPPI_WEBHOOK_SECRETS
              valueFrom:
                secretKeyRef: {name: ristiklappi, key: webhook-secrets, optional: true}
          resources:
            requests: {cpu: 500m, memory: 256Mi}
            limits: {memory: 640Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          # Only this probe asks Redis. A pod that has lost Redis must stay routed: it still gives
          # rulings, and tells other clients when to retry.
          startupProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 2
            timeoutSeconds: 3
            failureThreshold: 300
          readinessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 10
            timeoutSeconds: 5
          lifecycle:
            preStop:
              exec:
                command: [sleep, "5"] # While the ingress learns that the pod is leaving.
