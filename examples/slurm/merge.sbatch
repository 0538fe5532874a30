#!/usr/bin/env bash
# Merges the shards. The job fails if there is a finding that is not known.
#SBATCH --job-name=lanediff-report
#SBATCH --mem=4G
#SBATCH --time=0:30:00
exec "${LANEDIFF:-lanediff}" report "$1/shards" --out "$1/report" --fail-on-new
