/*
 * Colours are xterm's 256, dark palette first. States differ in lightness and along blue and
 * yellow, which colour-blind eyes tell apart; red and green grounds differ in texture as well.
 */
#include "tui/draw/palette.h"

#include <math.h>
#include <string.h>

#include "base/array.h"

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };
enum { OWN = NO_COLOUR, GROUND = -2 }; /* the terminal's own colour; that of the ground below */

typedef struct colours {
    int16_t fore, back;
} colours;

/* Text on the terminal's own background takes middle tones, which read on dark and light alike. */
ink tone_ink(tone which, look style)
{
    static const struct {
        colours rich[2];
        uint8_t rich_flags;
        int16_t basic;
        uint8_t basic_flags;
    } tones[TONES] = {
        [TONE_PLAIN] = {{{OWN, OWN}, {OWN, OWN}}, 0, OWN, 0},
        [TONE_STRONG] = {{{OWN, OWN}, {OWN, OWN}}, INK_BOLD, OWN, INK_BOLD},
        [TONE_FAINT] = {{{244, OWN}, {243, OWN}}, 0, OWN, 0},
        [TONE_HEADING] = {{{32, OWN}, {25, OWN}}, INK_BOLD, OWN, INK_BOLD},
        [TONE_WARNING] = {{{166, OWN}, {166, OWN}}, INK_BOLD, RED, INK_BOLD},
        [TONE_BAR] = {{{252, 236}, {236, 253}}, 0, OWN, 0},
        [TONE_FOCUS] = {{{231, 24}, {16, 153}}, 0, OWN, INK_REVERSE},
        [TONE_KEY] = {{{222, OWN}, {25, OWN}}, INK_BOLD, OWN, INK_BOLD},
        [TONE_ASIDE] = {{{152, OWN}, {239, OWN}}, 0, OWN, 0},
    };
    const colours rich = tones[which].rich[style.light];
    if (style.colours == 256)
        return (ink){rich.fore, rich.back, tones[which].rich_flags};
    return (ink){(int16_t)(style.colours ? tones[which].basic : OWN), OWN,
                 tones[which].basic_flags};
}

typedef struct figure_style {
    const char *name;
    uint32_t plain, rich; /* a rich character of 0 is an arrow */
    colours colours[2];
    int16_t basic;
    bool is_bold;
} figure_style;

/* clang-format off */
static const figure_style figures[FIGURES] = {
    [FIGURE_GROUND]    = {"free",      '.',  U'·', {{OWN, GROUND}, {OWN, GROUND}}, OWN,     false},
    [FIGURE_PATROL]    = {"patrol",    'p',  U'┄', {{173, GROUND}, {131, GROUND}}, RED,     false},
    [FIGURE_STOP]      = {"stop",      'P',  U'▫', {{209, GROUND}, {160, GROUND}}, RED,     false},
    [FIGURE_BARRED]    = {"cannot stand", '/',  U'╳', {{244, 238},    {243, 250}},    OWN,     false},
    [FIGURE_POCKET]    = {"pocket",    '_',  U'╱', {{97, GROUND},  {176, GROUND}},   MAGENTA, false},
    [FIGURE_LEAF_REDONE] = {"leaf redone", 'r',  U'∙', {{215, 130},    {130, 222}},    YELLOW,  false},
    [FIGURE_CUT]       = {"cut",       '|',  U'▪', {{66, 152},     {195, 73}},     CYAN,    false},
    [FIGURE_CUT_REDONE] = {"cut redone", 'R',  U'▪', {{130, 215},    {231, 172}},    YELLOW,  true},
    [FIGURE_NOT_CLEAR] = {"not clear", 'E',  U'×', {{203, GROUND}, {160, GROUND}}, RED,     false},
    [FIGURE_JUMP]      = {"jump",      'j',  U'•', {{74, GROUND},  {32, GROUND}},  BLUE,    false},
    [FIGURE_RAY]       = {"ray",       '\'', U'•', {{229, GROUND}, {130, GROUND}}, YELLOW,  false},
    [FIGURE_SYMMETRIC] = {"symmetric", '=',  '=',  {{248, GROUND}, {241, GROUND}}, OWN,     false},
    [FIGURE_CUT_OFF]   = {"cut off",   '?',  U'ø', {{215, GROUND}, {130, GROUND}}, RED,     false},
    [FIGURE_DEAD_RAY]  = {"dead ray",  '-',  U'¬', {{215, GROUND}, {130, GROUND}}, RED,     false},
    [FIGURE_SWAMP]     = {"swamp",     '~',  U'≈', {{231, 127},    {231, 127}},    MAGENTA, true},
    [FIGURE_OBSTACLE]  = {"obstacle",  '%',  U'×', {{231, 166},    {231, 166}},    RED,     true},
    [FIGURE_EARLIER]   = {"earlier pass", 'y',  U'•', {{67, GROUND},  {74, GROUND}},  BLUE,    false},
    [FIGURE_CLOSED]    = {"closed",    'x',  0,    {{117, GROUND}, {25, GROUND}},  BLUE,    false},
    [FIGURE_CLOSED_BACK] = {"goal's closed", 'z', 0, {{183, 54},   {91, 183}},     MAGENTA, false},
    [FIGURE_OPEN]      = {"open",      'o',  U'○', {{17, 74},      {231, 32}},     CYAN,    false},
    [FIGURE_OPEN_BACK] = {"goal's open", 'u', U'○', {{54, 177},    {231, 134}},    MAGENTA, true},
    [FIGURE_WALL]      = {"wall",      U'█', U'█', {{244, 244},    {240, 240}},    OWN,     false},
    [FIGURE_DOOR]      = {"shut",      'D',  U'▒', {{180, 95},     {223, 95}},     YELLOW,  true},
    [FIGURE_EDGE]      = {"edge",      'e',  U'•', {{152, GROUND}, {30, GROUND}},  CYAN,    false},
    [FIGURE_NEW]       = {"new",       'O',  U'●', {{17, 123},     {231, 26}},     CYAN,    true},
    [FIGURE_TOO_FAR]   = {"f too high", '>',  '>',  {{16, 215},     {16, 215}},     RED,     true},
    [FIGURE_MET]       = {"they meet", 'M',  U'◉', {{16, 226},     {16, 226}},     YELLOW,  true},
    [FIGURE_BEFORE]    = {"before",    'b',  U'◇', {{187, 101},    {94, 187}},     OWN,     false},
    [FIGURE_BETTER]    = {"best route", 'B',  U'◇', {{22, 114},     {22, 114}},     GREEN,   true},
    [FIGURE_TRAIL]     = {"so far",    '+',  0,    {{94, 187},     {94, 229}},     YELLOW,  false},
    [FIGURE_ROUTE]     = {"route",     '*',  U'◆', {{130, 220},    {130, 220}},     YELLOW,  true},
    [FIGURE_WAIT]      = {"waits",     'w',  U'◷', {{16, 220},     {16, 220}},     YELLOW,  true},
    [FIGURE_LINE]      = {"line",      'l',  U'•', {{16, 214},     {16, 214}},     YELLOW,  true},
    [FIGURE_CORNER]    = {"corner",    'L',  U'◉', {{16, 214},     {16, 214}},     YELLOW,  true},
    [FIGURE_QUICKEST]  = {"quickest",  'q',  U'»', {{231, 202},    {231, 202}},    RED,     true},
    [FIGURE_SAFEST]    = {"safest",    's',  U'◇', {{17, 123},     {17, 87}},      CYAN,    true},
    [FIGURE_WAYPOINT]  = {"waypoint",  'Y',  U'◎', {{16, 152},     {231, 30}},     CYAN,    true},
    [FIGURE_WALKED]    = {"walked",    '+',  U'•', {{117, GROUND}, {26, GROUND}},  CYAN,    false},
    [FIGURE_AHEAD]     = {"ahead",     '*',  U'◆', {{220, GROUND}, {172, GROUND}}, YELLOW,  true},
    [FIGURE_EXPOSED]   = {"was seen",  'X',  U'×', {{231, 161},    {231, 161}},    RED,     true},
    [FIGURE_HIT]       = {"wall hit",  'X',  'X',  {{231, 161},    {231, 161}},    RED,     true},
    [FIGURE_TIP]       = {"wall tip",  '^',  U'◇', {{16, 218},     {16, 218}},     MAGENTA, true},
    [FIGURE_STROKE]    = {"stroke",    '&',  '+',  {{231, 139},    {231, 139}},    MAGENTA, true},
    [FIGURE_THREAT]    = {"threat",    '!',  '!',  {{16, 209},     {231, 160}},    RED,     true},
    [FIGURE_CURRENT]   = {"current",   '@',  '@',  {{16, 231},     {231, 16}},     OWN,     true},
    [FIGURE_START]     = {"start",     'S',  'S',  {{16, 48},      {231, 29}},     GREEN,   true},
    [FIGURE_GOAL]      = {"goal",      'G',  'G',  {{16, 213},     {231, 163}},    MAGENTA, true},
    [FIGURE_UNIT]      = {"unit",      '@',  '@',  {{16, 231},     {231, 16}},     OWN,     true},
    [FIGURE_SEEN]      = {"unit, seen", '&',  '&',  {{16, 226},     {16, 226}},     YELLOW,  true},
};

/* `searched` is the ground's colour under a closed cell. It is never a grey, as walls are. */
static const struct {
    uint32_t plain, rich;
    int16_t basic;
    struct {
        int16_t fore, back, searched;
    } colours[2];
} grounds[GROUNDS] = {
    [GROUND_PLAIN]          = {'.', U'·', OWN,    {{238, 234, 24},  {251, 255, 153}}},
    [GROUND_HUGGED]         = {'.', U'·', OWN,    {{240, 236, 24},  {249, 253, 153}}},
    [GROUND_ROAD]           = {'`', U'∙', OWN,    {{144, 239, 67},  {180, 230, 189}}},
    [GROUND_ICE]            = {'"', '~',  CYAN,   {{30, 23, 31},    {116, 195, 117}}},
    [GROUND_WATER]          = {'"', '~',  BLUE,   {{75, 26, 33},    {33, 159, 81}}},
    [GROUND_FOREST]         = {'"', U'♣', GREEN,  {{28, 22, 29},    {108, 151, 115}}},
    [GROUND_ROUGH]          = {',', U'∴', YELLOW, {{101, 237, 61},  {180, 223, 152}}},
    [GROUND_ROUGH + 1]      = {';', U'∴', YELLOW, {{101, 58, 65},   {137, 187, 150}}},
    [GROUND_ROUGH + 2]      = {'"', U'∴', YELLOW, {{137, 94, 100},  {101, 180, 143}}},
    [GROUND_THREATENED]     = {':', 0,    RED,    {{131, 52, 60},   {174, 224, 189}}},
    [GROUND_THREATENED + 1] = {':', 0,    RED,    {{167, 52, 60},   {167, 224, 183}}},
    [GROUND_THREATENED + 2] = {':', 0,    RED,    {{167, 88, 96},   {167, 217, 182}}},
    [GROUND_THREATENED + 3] = {':', 0,    RED,    {{174, 124, 132}, {160, 210, 175}}},
};

static const figure_style deep_water =
                         {"water",     'W',  U'≈', {{27, 18},      {153, 26}},     BLUE,    false};
/* clang-format on */

/* It rises steadily in lightness, from violet through green to yellow. */
static const int16_t ramp[] = {17, 54, 60, 61, 67, 31, 37, 36, 72, 78, 114, 149, 185, 227};
enum { OVERESTIMATE = 167, CURSOR = 201, FIRST_GREY = 232 };

const char *figure_name(figure shown)
{
    return figures[shown].name;
}

static bool is_state_character(char tile)
{
    for (size_t index = 0; index < FIGURES; index++)
        if (figures[index].plain == (uint32_t)tile)
            return true;
    return strchr("#:<W", tile);
}

static glyph ground_under(const spot *shown, look style)
{
    const bool is_threatened = shown->ground >= GROUND_THREATENED;
    glyph drawn = {grounds[shown->ground].plain,
                   {grounds[shown->ground].colours[style.light].fore,
                    grounds[shown->ground].colours[style.light].back, 0}};
    if (look_is_rich(style))
        drawn.character =
            is_threatened && shown->terrain == GROUND_PLAIN ? ':' : grounds[shown->terrain].rich;
    else if (!is_threatened && shown->terrain != GROUND_PLAIN && !is_state_character(shown->tile))
        drawn.character = (uint32_t)shown->tile;
    if (style.colours < 256)
        drawn.ink = (ink){grounds[shown->ground].basic, OWN, 0};
    return drawn;
}

/* A share below 0 is a heuristic that overestimates. */
glyph ramp_glyph(double share, look style)
{
    static const int16_t basic[] = {BLUE, CYAN, GREEN, YELLOW};
    const double level = fmax(0, fmin(share, 0.999));
    glyph drawn = {share < 0 ? '-' : '0' + (uint32_t)(level * 10),
                   {(int16_t)(share < 0 ? RED : basic[(int)(level * 4)]), OWN, 0}};
    if (style.colours == 256) {
        const size_t steps = TP_COUNT(ramp);
        drawn.ink.back =
            (int16_t)(share < 0 ? OVERESTIMATE : ramp[(size_t)(level * (double)steps)]);
        drawn.ink.fore = level < 0.4 ? 231 : 16;
    }
    if (look_is_rich(style) && share >= 0)
        drawn.character = ' ';
    if (style.colours == 0)
        drawn.ink.fore = OWN;
    return drawn;
}

static bool is_deep_water(const spot *shown)
{
    return shown->figure == FIGURE_WALL && 2 * shown->waters > shown->walls;
}

static const figure_style *style_of(const spot *shown)
{
    return is_deep_water(shown) ? &deep_water : &figures[shown->figure];
}

static uint32_t rich_character(const spot *shown)
{
    static const uint32_t arrows[DIRECTIONS] = {U'↑', U'↗', U'→', U'↘', U'↓', U'↙', U'←', U'↖'};
    static const uint32_t lines[DIRECTIONS / 2] = {U'│', U'╱', U'─', U'╲'};
    static const uint32_t beats[DIRECTIONS / 2] = {U'┆', U'╱', U'┄', U'╲'};
    static const uint32_t facings[DIRECTIONS] = {U'▲', U'◥', U'▶', U'◢', U'▼', U'◣', U'◀', U'◤'};
    const uint32_t own = style_of(shown)->rich;
    if (shown->direction == NO_DIRECTION)
        return own ? own : U'•';
    switch (shown->figure) {
    case FIGURE_JUMP:
    case FIGURE_LINE:
    case FIGURE_RAY:
    case FIGURE_EDGE:
        return lines[shown->direction % 4];
    case FIGURE_PATROL:
        return beats[shown->direction % 4];
    case FIGURE_THREAT:
        return facings[shown->direction];
    default:
        return own ? own : arrows[shown->direction];
    }
}

static glyph figure_over(const spot *shown, glyph below, look style)
{
    const figure_style *own = style_of(shown);
    glyph drawn = {look_is_rich(style) ? rich_character(shown) : own->plain,
                   {own->basic, OWN, own->is_bold ? INK_BOLD : 0}};
    if (style.colours < 256)
        return drawn;
    drawn.ink.fore = own->colours[style.light].fore;
    drawn.ink.back = own->colours[style.light].back;
    if (shown->figure == FIGURE_CLOSED) {
        drawn.ink.back = grounds[shown->ground].colours[style.light].searched;
        if (shown->ground > GROUND_HUGGED)
            drawn.ink.fore = style.light ? 60 : 153;
    } else if (drawn.ink.back == GROUND) {
        drawn.ink.back = below.ink.back;
    } else if (shown->figure == FIGURE_WALL && !style.unicode) {
        drawn.ink.fore = style.light ? 246 : 238;
    }
    /* Bold costs bytes at every step, and with these colours only letters gain by it. */
    if (shown->figure < FIGURE_THREAT || shown->figure == FIGURE_CURRENT)
        drawn.ink.flags = 0;
    return drawn;
}

glyph spot_glyph(const spot *shown, double share, look style)
{
    glyph drawn = isnan(share) ? ground_under(shown, style) : ramp_glyph(share, style);
    if (shown->figure != FIGURE_GROUND)
        drawn = figure_over(shown, drawn, style);
    if (shown->figure == FIGURE_EDGE && !isnan(share) && style.colours == 256)
        drawn.ink = ramp_glyph(share, style).ink;
    if (shown->figure == FIGURE_ROUTE && !isnan(share) && style.colours == 256)
        drawn.ink = (ink){16, 231, 0};
    if (style.colours == 0)
        drawn.ink.fore = OWN;
    if (!shown->has_cursor)
        return drawn;
    if (drawn.character == U'█' || shown->figure == FIGURE_WALL)
        drawn.character = '#';
    if (style.colours < 256)
        drawn.ink.flags |= INK_REVERSE;
    else if (shown->figure < FIGURE_THREAT)
        drawn.ink = (ink){16, CURSOR, 0};
    else
        drawn.ink.flags |= INK_UNDERLINE;
    return drawn;
}

/* The one colour that stands for a spot in a half block. */
static int16_t spot_colour(const spot *shown, glyph drawn, look style)
{
    /* Seen from afar, walls are fainter, so that the search stands out among them. */
    static const int16_t far_walls[] = {241, 244};
    const int16_t floor = grounds[GROUND_PLAIN].colours[style.light].back;
    const bool is_grey = drawn.ink.back >= FIRST_GREY && shown->figure <= FIGURE_POCKET;
    if (shown->has_cursor && shown->figure < FIGURE_START)
        return CURSOR;
    if (shown->figure == FIGURE_JUMP || (shown->figure == FIGURE_EDGE && isnan(shown->value)) ||
        shown->figure == FIGURE_WALKED || shown->figure == FIGURE_AHEAD)
        return drawn.ink.fore;
    if (is_deep_water(shown))
        return drawn.ink.back;
    if (shown->cells > 1 && shown->walls > 0 && (is_grey || shown->figure == FIGURE_WALL))
        return (int16_t)(floor + lround((far_walls[style.light] - floor) * shown->solidity));
    return drawn.ink.back;
}

static bool has_texture(const spot *shown)
{
    return !shown->has_cursor && shown->figure == FIGURE_GROUND && shown->ground >= GROUND_ICE;
}

static bool is_pocket(const spot *shown)
{
    return !shown->has_cursor && shown->figure == FIGURE_POCKET;
}

/* Where both halves are alike there is room for a texture, which no eye can mistake. */
glyph halves_glyph(const spot *const halves[2], const double shares[2], look style)
{
    const glyph upper = spot_glyph(halves[0], shares[0], style);
    const int16_t top = spot_colour(halves[0], upper, style);
    if (!halves[1])
        return (glyph){U'▀', {top, OWN, 0}};
    const int16_t bottom = spot_colour(halves[1], spot_glyph(halves[1], shares[1], style), style);
    if (is_pocket(halves[0]) && is_pocket(halves[1]))
        return (glyph){upper.character, {upper.ink.fore, top, 0}};
    if (top != bottom)
        return (glyph){U'▀', {top, bottom, 0}};
    return has_texture(halves[0]) ? upper : (glyph){' ', {OWN, top, 0}};
}

glyph overlaid_glyph(figure shown, double share, look style)
{
    const int direction = shown == FIGURE_CLOSED || shown == FIGURE_TRAIL ? 6
                          : shown == FIGURE_THREAT                        ? NO_DIRECTION
                                                                          : 2;
    return spot_glyph(&(spot){.figure = shown, .direction = direction}, share, style);
}

glyph figure_glyph(figure shown, look style)
{
    return overlaid_glyph(shown, NAN, style);
}

glyph water_glyph(look style)
{
    return spot_glyph(&(spot){.figure = FIGURE_WALL, .walls = 1, .waters = 1}, NAN, style);
}

glyph ground_glyph(ground shown, char tile, look style)
{
    const ground terrain = shown >= GROUND_THREATENED ? GROUND_PLAIN : shown;
    return spot_glyph(&(spot){.ground = shown, .terrain = terrain, .tile = tile}, NAN, style);
}
