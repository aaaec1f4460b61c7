# This takes the place of a cluster's default StorageClass.
apiVersion: v1
kind: PersistentVolume
metadata:
  name: games
spec:
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /var/lib/games}
  nodeAffinity:
    required:
      nodeSelectorTerms:
        - matchExpressions:
            - {key: kubernetes.io/hostname, operator: In, values: [node]}
