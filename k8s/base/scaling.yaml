apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: ristiklappi
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: ristiklappi}
  minReplicas: 2
  maxReplicas: 20
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 100}
  behavior:
    scaleDown: # Slowly, as every stream of a leaving pod reconnects.
      policies:
        - {type: Pods, value: 1, periodSeconds: 120}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: ristiklappi
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow # Pods that are not ready must not hold up a drain.
  selector:
    matchLabels:
      app.kubernetes.io/name: ristiklappi
