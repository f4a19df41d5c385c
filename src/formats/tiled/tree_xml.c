/* Tiled's XML: levels, tilesets and templates. */
#include "config.h"

#include "formats/tiled/tree.h"

#ifdef HAVE_EXPAT

#include "formats/scan.h"

#include <expat.h>

/* What an element that has not ended means for the tree. */
typedef enum element_role {
    ROLE_SKIPPED, /* and so is all that is in it */
    ROLE_NODE,
    ROLE_WRAPPER, /* its children are its parent's */
    ROLE_DATA     /* the same, and so are its attributes and text */
} element_role;

typedef struct xml_reading {
    tiled_reader *reader;
    tiled_file *file;
    XML_Parser parser;
    int32_t lines_before;
    int depth;
    element_role roles[TILED_MOST_DEPTH + 1]; /* the first is for what is outside the root */
} xml_reading;

static int32_t current_line(const xml_reading *xml)
{
    return xml->lines_before + (int32_t)XML_GetCurrentLineNumber(xml->parser);
}

static void fail_here(xml_reading *xml, tacpath_status status, const char *what, const char *cause)
{
    const tiled_node place = {TILED_OTHER, xml->file->path, .line = current_line(xml)};
    tiled_fail(xml->reader, &place, status, "%s%s", what, cause);
}

static bool holds_tiles(const xml_reading *xml)
{
    const element_role role = xml->roles[xml->depth];
    const tiled_node *node = xml->file->open;
    return role == ROLE_DATA || (role == ROLE_NODE && node && node->kind == TILED_CHUNK);
}

static void copy_attributes(xml_reading *xml, const XML_Char **attributes)
{
    for (; *attributes; attributes += 2)
        tiled_set(xml->reader, xml->file, attributes[0], attributes[1]);
}

/* The oldest encoding has an element for each cell. It becomes CSV. */
static void append_tile(xml_reading *xml, const XML_Char **attributes)
{
    while (*attributes && !tp_same_word(*attributes, "gid"))
        attributes += 2;
    tiled_append(xml->reader, xml->file, tp_span_of(*attributes ? attributes[1] : "0"));
    tiled_append(xml->reader, xml->file, tp_span_of(","));
}

static bool is_shape(const char *name)
{
    static const char *const shapes[] = {"ellipse", "point", "polygon", "polyline", "text"};
    for (size_t i = 0; i < TP_COUNT(shapes); i++) {
        if (tp_same_word(name, shapes[i]))
            return true;
    }
    return false;
}

static element_role take_element(xml_reading *xml, const char *name, const XML_Char **attributes)
{
    const tiled_kind kind = tiled_kind_named(name);
    const tiled_node *parent = xml->file->open;
    if (xml->roles[xml->depth] == ROLE_SKIPPED)
        return ROLE_SKIPPED;
    if (parent && tp_same_word(name, "properties"))
        return ROLE_WRAPPER;
    if (parent && parent->kind == TILED_TILE_LAYER && tp_same_word(name, "data")) {
        copy_attributes(xml, attributes);
        return ROLE_DATA;
    }
    if (kind == TILED_TILE && holds_tiles(xml)) {
        append_tile(xml, attributes);
    } else if (parent && parent->kind == TILED_OBJECT && is_shape(name)) {
        tiled_set(xml->reader, xml->file, "shape", name);
        copy_attributes(xml, attributes);
    } else if (kind != TILED_OTHER) {
        tiled_begin(xml->reader, xml->file, kind, current_line(xml));
        copy_attributes(xml, attributes);
        return ROLE_NODE;
    }
    return ROLE_SKIPPED;
}

static bool goes_on(const xml_reading *xml)
{
    if (xml->reader->status != TACPATH_OK)
        XML_StopParser(xml->parser, XML_FALSE);
    return xml->reader->status == TACPATH_OK;
}

static void XMLCALL on_start(void *context, const XML_Char *name, const XML_Char **attributes)
{
    xml_reading *xml = context;
    if (xml->depth == TILED_MOST_DEPTH)
        fail_here(xml, TACPATH_ERROR_LIMIT, "nested deeper than the limit of 64", "");
    if (!goes_on(xml))
        return;
    const element_role role = take_element(xml, name, attributes);
    xml->roles[++xml->depth] = role;
}

static void XMLCALL on_end(void *context, const XML_Char *name)
{
    (void)name;
    xml_reading *xml = context;
    if (goes_on(xml) && xml->roles[xml->depth--] == ROLE_NODE)
        tiled_end(xml->reader, xml->file);
}

static void XMLCALL on_text(void *context, const XML_Char *text, int length)
{
    xml_reading *xml = context;
    if (goes_on(xml) && holds_tiles(xml))
        tiled_append(xml->reader, xml->file, (tp_span){text, (size_t)length});
}

/* Entities could only be declared inside the DOCTYPE, since no outside one is ever loaded. */
static void XMLCALL on_doctype(void *context, const XML_Char *name, const XML_Char *system_id,
                               const XML_Char *public_id, int has_declarations)
{
    (void)name;
    (void)system_id;
    (void)public_id;
    if (has_declarations)
        fail_here(context, TACPATH_ERROR_FORMAT,
                  "its DOCTYPE has declarations, which Tiled never writes", "");
    goes_on(context);
}

void tiled_parse_xml(tiled_reader *reader, tiled_file *file, tp_span text)
{
    xml_reading xml = {reader, file, XML_ParserCreate(NULL), .roles = {ROLE_WRAPPER}};
    if (!tiled_check_memory(reader, xml.parser != NULL))
        return;
    /* XML allows nothing before its declaration, not even a blank line. */
    const tp_span rest = scan_past_space(text);
    for (const char *at = text.text; at < rest.text; at++)
        xml.lines_before += *at == '\n';

    XML_SetUserData(xml.parser, &xml);
    XML_SetElementHandler(xml.parser, on_start, on_end);
    XML_SetCharacterDataHandler(xml.parser, on_text);
    XML_SetStartDoctypeDeclHandler(xml.parser, on_doctype);
    if (XML_Parse(xml.parser, rest.text, (int)rest.length, XML_TRUE) != XML_STATUS_OK) {
        const enum XML_Error fault = XML_GetErrorCode(xml.parser);
        tiled_check_memory(reader, fault != XML_ERROR_NO_MEMORY);
        fail_here(&xml, TACPATH_ERROR_FORMAT, "not sound XML: ",
                  fault == XML_ERROR_NO_ELEMENTS ? "it is cut short" : XML_ErrorString(fault));
    }
    XML_ParserFree(xml.parser);
}

#else

void tiled_parse_xml(tiled_reader *reader, tiled_file *file, tp_span text)
{
    (void)file;
    (void)text;
    tiled_fail_without(reader, "expat", "libexpat1-dev", "Tiled's XML");
}

#endif
