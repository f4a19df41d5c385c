/* The character and colours of everything on the map, for each kind of terminal. */
#ifndef TUI_PALETTE_H
#define TUI_PALETTE_H

#include "tui/draw/frame.h"
#include "tui/draw/viewport.h"

/* `share` is where the spot's value lies in the overlay's range, from 0 to 1; else NaN. */
glyph spot_glyph(const spot *shown, double share, look style);
/* Two spots in one character, the upper first. The lower may be NULL. */
glyph halves_glyph(const spot *const halves[2], const double shares[2], look style);

/* Samples for a legend. */
glyph figure_glyph(figure shown, look style);
glyph overlaid_glyph(figure shown, double share, look style);
glyph water_glyph(look style);
glyph ground_glyph(ground shown, char tile, look style);
glyph ramp_glyph(double share, look style);
const char *figure_name(figure shown);

#endif
