#!/bin/sh
# The scenes in tacpath(5) are read as it says, and it describes every header line.
# shellcheck source=tests/formats/common.sh
. "$SOURCE_DIR/tests/formats/common.sh"

manual=$SOURCE_DIR/man/tacpath.5
sed 's/\\&//; s/\\-/-/g' "$manual" |
    awk '/^\.EE/ { file = "" } file { print >file } /^\.EX/ { file = ++count ".tac" }'
reads '6,6,6,6,#,6,6,6,6/6,6,19,19,#,6,6,6,6/6,6,7,8.5,10,8.5,7,6,6' 1.tac --hug 0 --weight threat=0
reads '1,1,3.5/0.5,#,1' 2.tac

# The reader lists its keywords when it meets another.
put unknown.tac 'tacpath 1\nweather fine\n'
refused 'the header takes title, ' unknown.tac
sed 's/.*the header takes //; s/, and then.*//; s/ and /, /' err | tr -d , | tr ' ' '\n' >keywords
sed -n '/^\.TP/ { n; p; }' "$manual" >described
while read -r keyword; do
    has described "$keyword"
    grep -q "^$keyword " "$SOURCE_DIR"/tests/map/version-*.tac ||
        fail "no kept scene uses '$keyword'"
done <keywords

# Its table names every format that --input-format takes.
refused 'expected tac, ' 1.tac --input-format other
for name in $(sed -n 's/.*expected //p' err | sed 's/ or / /' | tr -d ,); do
    cut -s -f2 "$manual" | grep -qx "$name" || fail "the manual lacks the format $name"
done
