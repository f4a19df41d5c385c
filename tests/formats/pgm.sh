#!/bin/sh
# PGM pictures.
# shellcheck source=tests/formats/common.sh
. "$SOURCE_DIR/tests/formats/common.sh"

put p.pgm 'P2\n# a comment\n3 2 # another\n255\n0 127 128\n255 255 0'
reads '#,#,1/1,1,#' p.pgm
has err 'darker than mid-grey'
reads '#,#,1/1,1,#' - <p.pgm
put p.pgm 'P5 3 1 255\n\0012\0043\0377'
reads '#,#,1' p.pgm
put p.pgm 'P5 2 1 65535\n\0177\0000\0201\0000'
reads '#,1' p.pgm
put p.pgm '\0357\0273\0277P2\r\n2 1\r\n1\r\n0 1\r\n'
reads '#,1' p.pgm
quietly
reads '#,1' - <p.pgm

put p.pgm 'P2 3 1 255 0 205 254'
reads '#,#,1' p.pgm
has err 205
put p.pgm 'P2 3 1 255 0 205 230'
reads '#,1,1' p.pgm

put p.pgm 'P5 3 1 255\n\0377\0377'
refused 'cut short' p.pgm
put p.pgm 'P2 2 1 255 0 0 0'
refused "more pixels than the header's 2x1" p.pgm
put p.pgm 'P2 2 1 100 0 101'
refused 'pixel 1,0' p.pgm
put p.pgm 'P2 0 1 255 '
refused 'no pixels' p.pgm
put p.pgm 'P2 1 1 0 0'
refused 'from 1 to 65,535' p.pgm
put p.ppm 'P3 1 1 255 0 0 0'
refused 'save it as PGM or PNG' p.ppm
