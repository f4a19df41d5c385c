#include "report/latex.h"

#include <string.h>

#include "base/array.h"
#include "base/text.h"

/* Greek letters and the signs that labels use, which pdflatex has only in formulas. */
static const struct {
    uint32_t character;
    const char *form;
} symbols[] = {
    {0x00b5, "$\\mu$"},     {0x0393, "$\\Gamma$"},      {0x0394, "$\\Delta$"},
    {0x0398, "$\\Theta$"},  {0x039b, "$\\Lambda$"},     {0x039e, "$\\Xi$"},
    {0x03a0, "$\\Pi$"},     {0x03a3, "$\\Sigma$"},      {0x03a5, "$\\Upsilon$"},
    {0x03a6, "$\\Phi$"},    {0x03a8, "$\\Psi$"},        {0x03a9, "$\\Omega$"},
    {0x03b1, "$\\alpha$"},  {0x03b2, "$\\beta$"},       {0x03b3, "$\\gamma$"},
    {0x03b4, "$\\delta$"},  {0x03b5, "$\\varepsilon$"}, {0x03b6, "$\\zeta$"},
    {0x03b7, "$\\eta$"},    {0x03b8, "$\\theta$"},      {0x03b9, "$\\iota$"},
    {0x03ba, "$\\kappa$"},  {0x03bb, "$\\lambda$"},     {0x03bc, "$\\mu$"},
    {0x03bd, "$\\nu$"},     {0x03be, "$\\xi$"},         {0x03bf, "$o$"},
    {0x03c0, "$\\pi$"},     {0x03c1, "$\\rho$"},        {0x03c2, "$\\varsigma$"},
    {0x03c3, "$\\sigma$"},  {0x03c4, "$\\tau$"},        {0x03c5, "$\\upsilon$"},
    {0x03c6, "$\\varphi$"}, {0x03c7, "$\\chi$"},        {0x03c8, "$\\psi$"},
    {0x03c9, "$\\omega$"},  {0x03d5, "$\\phi$"},        {0x03f5, "$\\epsilon$"},
    {0x2080, "$_0$"},       {0x2081, "$_1$"},           {0x2082, "$_2$"},
    {0x2083, "$_3$"},       {0x2084, "$_4$"},           {0x2085, "$_5$"},
    {0x2086, "$_6$"},       {0x2087, "$_7$"},           {0x2088, "$_8$"},
    {0x2089, "$_9$"},       {0x2192, "$\\to$"},         {0x2212, "$-$"},
    {0x221a, "$\\surd$"},   {0x221e, "$\\infty$"},      {0x2248, "$\\approx$"},
    {0x2260, "$\\neq$"},    {0x2264, "$\\leq$"},        {0x2265, "$\\geq$"},
};

const char *latex_form(uint32_t character, char next)
{
    static const char *const forms[128] = {
        ['#'] = "\\#",
        ['$'] = "\\$",
        ['%'] = "\\%",
        ['&'] = "\\&",
        ['_'] = "\\_",
        ['{'] = "\\{",
        ['}'] = "\\}",
        ['\\'] = "\\textbackslash{}",
        ['^'] = "\\textasciicircum{}",
        ['~'] = "\\textasciitilde{}",
        ['<'] = "\\textless{}",
        ['>'] = "\\textgreater{}",
        ['|'] = "\\textbar{}",
        ['"'] = "\\texttt{\\char34}",
        ['`'] = "\\textasciigrave{}",
        ['\''] = "\\textquotesingle{}",
        /* At the start of a row, these would be read as part of the \\ that ends the last. */
        ['['] = "{[}",
        ['*'] = "{*}",
    };
    if (character == '-' && next == '-') /* no dash */
        return "-{}";
    if (character < TP_COUNT(forms))
        return forms[character];
    for (size_t i = 0; i < TP_COUNT(symbols); i++) {
        if (symbols[i].character == character)
            return symbols[i].form;
    }
    return NULL;
}

static bool is_among(uint32_t character, const uint32_t *list, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (list[i] == character)
            return true;
    }
    return false;
}

/* Latin-1 and Latin Extended-A, but for what the default fonts lack; and common punctuation. */
static bool pdflatex_takes(uint32_t character)
{
    static const uint32_t lacking[] = {
        0xab,  0xbb,  0xd0,  0xde,  0xf0,  0xfe,  0x104, 0x105, 0x110, 0x111, 0x118, 0x119, 0x126,
        0x127, 0x12e, 0x12f, 0x138, 0x13f, 0x140, 0x149, 0x14a, 0x14b, 0x166, 0x167, 0x172, 0x173};
    static const uint32_t punctuation[] = {0x2013, 0x2014, 0x2018, 0x2019, 0x201c, 0x201d, 0x2026};
    return character < 0x17f ? !is_among(character, lacking, TP_COUNT(lacking))
                             : is_among(character, punctuation, TP_COUNT(punctuation));
}

bool latex_needs_unicode_engine(const char *text)
{
    for (size_t left = strlen(text), size; left > 0; text += size, left -= size) {
        uint32_t character = 0;
        size = tp_utf8_decode(text, left, &character);
        size += size == 0;
        if (!tp_is_control(character) && !latex_form(character, '\0') && !pdflatex_takes(character))
            return true;
    }
    return false;
}
