# Runs Node so that it gives memory back sooner. These can only be set as a process starts.
# Linux's allocator would keep what a large picture took.
export MALLOC_MMAP_THRESHOLD_="${MALLOC_MMAP_THRESHOLD_:-1048576}" MALLOC_ARENA_MAX="${MALLOC_ARENA_MAX:-2}"
# With a limit of 2 GB or more, Node lets garbage grow to three times what the shop holds. 10,000 products hold about 215 MB.
case "$NODE_OPTIONS" in
  *old?space?size*) exec node "$@" ;;
  *) exec node --max-old-space-size=1536 "$@" ;;
esac
