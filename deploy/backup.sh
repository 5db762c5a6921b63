#!/bin/sh
# Saves the database of TABLEE_DATA as FOLDER/tablee-DATE.db, and keeps the latest COUNT of those.
# A backup that fails deletes none.
set -eu

case "$#:${2:-}" in
  2: | 2:0* | 2:*[!0-9]* | [!2]*)
    echo 'Usage: backup.sh FOLDER COUNT' >&2
    exit 2
    ;;
esac
folder=$1
count=$2

umask 077
draft="$folder/unfinished.db"
rm -f "$draft"
node "$(dirname "$0")/../bin/tablee.js" backup "$draft" >/dev/null
today="$folder/tablee-$(date +%F).db"
mv "$draft" "$today"
echo "$today"

printf '%s\n' "$folder"/tablee-????-??-??.db | sort -r | tail -n "+$((count + 1))" | while read -r old; do
  rm "$old"
done
