#!/bin/sh
# PNG pictures of every colour type and depth.
# shellcheck source=tests/formats/common.sh
. "$SOURCE_DIR/tests/formats/common.sh"

need_command python3
png p.png grey 1 '0 1 1/1 0 1'
if [ "$WITH_LIBPNG" != yes ]; then
    refused 'built without libpng' p.png
    exit 0
fi
reads '#,1,1/1,#,1' p.png
quietly
reads '#,1,1/1,#,1' - <p.png
png p.png grey 4 '7 8'
reads '#,1' p.png
png p.png grey 16 '30000 35000'
reads '#,1' p.png
png p.png rgb 8 '255:0:0 0:255:0 0:0:255 255:255:0'
reads '#,1,#,1' p.png
png p.png rgba 16 '0:0:0:65535 0:0:0:0 65535:65535:65535:65535'
reads '#,1,1' p.png
has err transparent
png p.png grey-alpha 8 '0:200 0:50'
reads '#,1' p.png
png p.png palette 2 '0:0:0:255 0:0:0:0 250:250:250:255'
reads '#,1,1' p.png

for rows in '1' '0 1 1/1 0 1' \
    '1 0 0 1 1 1 0 1 0/0 0 1 0 1 1 1 1 1/1 1 1 0 0 1 0 0 1/0 1 0 0 0 1 1 0 1/1 1 0 1 0 0 0 1 1'; do
    png p.png grey 1 "$rows" interlaced
    reads "$(echo "$rows" | tr '0 ' '#,')" p.png
done

head -c 50 p.png >short.png
refused 'cut short' short.png
put text.png 'This is not a picture.'
refused 'not a sound PNG' text.png
