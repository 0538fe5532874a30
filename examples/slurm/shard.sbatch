#!/usr/bin/env bash
# One task of the array. lanediff takes its shard from SLURM_ARRAY_TASK_*.
#SBATCH --job-name=lanediff
#SBATCH --gres=gpu:1
#SBATCH --cpus-per-task=8
#SBATCH --mem-per-cpu=2G
#SBATCH --time=8:00:00
# After preemption or a node's failure, the task starts again and its campaign continues.
#SBATCH --requeue
#SBATCH --open-mode=append
set -euo pipefail
folder=$1
shift

# exec, so that Slurm's SIGTERM reaches lanediff, which then saves and ends.
exec "${LANEDIFF:-lanediff}" fuzz --out "$folder/shards/$SLURM_ARRAY_TASK_ID" \
  --jobs "$SLURM_CPUS_PER_TASK" "$@"
