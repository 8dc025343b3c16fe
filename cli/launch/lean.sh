# Runs one of Porunai's commands so that it gives memory back sooner. These can only be set as a process starts.
# `npm start`, the Dockerfile and the systemd service all come through here.
main="${0%lean.sh}main.mjs"
# Linux's allocator would keep what a large picture took.
export MALLOC_MMAP_THRESHOLD_="${MALLOC_MMAP_THRESHOLD_:-1048576}" MALLOC_ARENA_MAX="${MALLOC_ARENA_MAX:-2}"
# The higher the limit, the further Node lets garbage grow.
case "$NODE_OPTIONS" in
  *old?space?size*) exec node "$main" "$@" ;;
  *) exec node --max-old-space-size=1536 "$main" "$@" ;;
esac
