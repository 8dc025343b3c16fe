#!/bin/sh
# Cuts the files in this folder from the Fontsource packages. It needs fonttools: pip install fonttools brotli
set -eu
cd "$(dirname "$0")"
source=../../../../../node_modules/@fontsource
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# Keep these as fonts.css has them.
common=20-7E,A0,B7,D7,2013,2014,2018,2019,201C,201D,2026
tamil=0964,0965,0B82-0BFA,200C,200D,25CC

cut() {
  file=$1
  shift
  pyftsubset "$file" --no-hinting --layout-features+=lnum,tnum "$@"
}

cut $source/young-serif/files/young-serif-latin-400-normal.woff2 --unicodes=$common --flavor=woff2 --output-file=display-common.woff2
for weight in 400 600; do
  latin_file=$source/hind-madurai/files/hind-madurai-latin-$weight-normal.woff2
  tamil_file=$source/hind-madurai/files/hind-madurai-tamil-$weight-normal.woff2
  cut "$tamil_file" --unicodes=$tamil --layout-features='*' --flavor=woff2 --output-file=text-$weight-tamil.woff2

  # The rupee sign comes in the Tamil file, and a price should not wait for that.
  cut "$latin_file" --unicodes=$common --output-file="$work/latin.ttf"
  cut "$tamil_file" --unicodes=20B9 --drop-tables+=GSUB,GPOS,GDEF --output-file="$work/rupee.ttf"
  pyftmerge "$work/latin.ttf" "$work/rupee.ttf" --output-file="$work/both.ttf"
  cut "$work/both.ttf" --unicodes='*' --flavor=woff2 --output-file=text-$weight-common.woff2
done
