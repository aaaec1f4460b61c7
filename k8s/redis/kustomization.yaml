apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - stateful-set.yaml
  - service.yaml
  - network-policy.yaml
labels: # `kubectl rollout restart` finds all that reads the Secret by this label.
  - pairs: {app.kubernetes.io/part-of: ristiklappi}
