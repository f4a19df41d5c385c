/* The encodings of a tile layer: CSV, and base64 of bytes that may be compressed. */
#include "config.h"

#include "formats/tiled/tiles.h"

#include "base/number.h"
#include "formats/scan.h"

#ifdef HAVE_ZLIB
#define ZLIB_CONST
#include <zlib.h>
#endif
#ifdef HAVE_ZSTD
#include <zstd.h>
#endif

typedef struct decoding {
    tiled_reader *reader;
    const tiled_node *block;
    uint32_t *ids;
    size_t count;
} decoding;

static void fail_count(const decoding *self)
{
    tiled_fail(self->reader, self->block, TACPATH_ERROR_FORMAT,
               "its data is not the %zu tiles that its width and height ask for", self->count);
}

static void decode_csv(const decoding *self, tp_span text)
{
    size_t count = 0;
    for (; (text = scan_past_space(text)).length > 0 && count < self->count; count++) {
        const tp_span word = scan_take_until(&text, ", \t\r\n");
        int64_t id;
        /* Some programs write a flipped tile as a negative number. */
        if (!tp_parse_integer(word.text, word.length, &id) || id < INT32_MIN || id > UINT32_MAX) {
            tiled_fail(self->reader, self->block, TACPATH_ERROR_FORMAT, "'%.*s' is not a tile's id",
                       TP_QUOTE(word));
            return;
        }
        self->ids[count] = (uint32_t)id;
        if (text.length > 0 && word.text[word.length] != ',')
            scan_take(&text, ",");
    }
    if (count < self->count || text.length > 0)
        fail_count(self);
}

/* `bytes` has room for as many as the text. Returns how many there are. */
static size_t decode_base64(const decoding *self, tp_span text, unsigned char *bytes)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t size = 0;
    uint32_t bits = 0, bit_count = 0;
    for (size_t i = 0; i < text.length; i++) {
        const char *digit = memchr(digits, text.text[i], sizeof digits - 1);
        if (digit) {
            bits = bits << 6 | (uint32_t)(digit - digits);
            bit_count += 6;
        } else if (!scan_is_among(text.text[i], "= \t\r\n")) {
            tiled_fail(self->reader, self->block, TACPATH_ERROR_FORMAT, "its data is not base64");
            break;
        }
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes[size++] = (unsigned char)(bits >> bit_count);
        }
    }
    return size;
}

/* These two never write past the ids. They are false unless they fill them exactly. */

static bool inflate_zlib(const decoding *self, const unsigned char *bytes, size_t size)
{
#ifdef HAVE_ZLIB
    enum { WITH_EITHER_HEADER = 32 }; /* zlib's or gzip's */
    z_stream stream = {.next_in = bytes,
                       .avail_in = (uInt)size,
                       .next_out = (Bytef *)self->ids,
                       .avail_out = (uInt)(self->count * sizeof *self->ids)};
    int status = inflateInit2(&stream, MAX_WBITS + WITH_EITHER_HEADER);
    if (status == Z_OK) {
        status = inflate(&stream, Z_FINISH);
        inflateEnd(&stream);
    }
    tiled_check_memory(self->reader, status != Z_MEM_ERROR);
    return status == Z_STREAM_END && stream.avail_out == 0;
#else
    (void)bytes;
    (void)size;
    tiled_fail_without(self->reader, "zlib", "zlib1g-dev", "layers compressed with it or gzip");
    return false;
#endif
}

static bool inflate_zstd(const decoding *self, const unsigned char *bytes, size_t size)
{
#ifdef HAVE_ZSTD
    const size_t wanted = self->count * sizeof *self->ids;
    return ZSTD_decompress(self->ids, wanted, bytes, size) == wanted;
#else
    (void)bytes;
    (void)size;
    tiled_fail_without(self->reader, "zstd", "libzstd-dev", "layers compressed with it");
    return false;
#endif
}

static bool unpack(const decoding *self, const char *compression, const unsigned char *bytes,
                   size_t size)
{
    if (tp_same_word(compression, "zlib") || tp_same_word(compression, "gzip"))
        return inflate_zlib(self, bytes, size);
    if (tp_same_word(compression, "zstd"))
        return inflate_zstd(self, bytes, size);
    if (*compression)
        tiled_fail(self->reader, self->block, TACPATH_ERROR_FORMAT,
                   "its compression is '%.*s', but must be zlib, gzip or zstd",
                   TP_QUOTE(tp_span_of(compression)));
    if (size != self->count * sizeof *self->ids)
        return false;
    memcpy(self->ids, bytes, size);
    return true;
}

static void decode_bytes(const decoding *self, tp_span text, const char *compression)
{
    unsigned char *bytes = tp_allocate(text.length, 1);
    if (tiled_check_memory(self->reader, bytes != NULL) &&
        !unpack(self, compression, bytes, decode_base64(self, text, bytes)))
        fail_count(self);
    tp_free(bytes);

    /* The file has the low byte first, whatever this processor does. */
    for (size_t i = 0; self->reader->status == TACPATH_OK && i < self->count; i++) {
        const unsigned char *id = (const unsigned char *)&self->ids[i];
        self->ids[i] = id[0] | (uint32_t)id[1] << 8 | (uint32_t)id[2] << 16 | (uint32_t)id[3] << 24;
    }
}

uint32_t *tiled_decode(tiled_reader *reader, const tiled_node *layer, const tiled_node *block,
                       size_t count)
{
    const decoding self = {reader, block, tp_allocate(count, sizeof *self.ids), count};
    const tp_span text = {block->data.bytes, block->data.size};
    const char *encoding = tiled_text(layer, "encoding");
    if (tiled_check_memory(reader, self.ids != NULL)) {
        if (tp_same_word(encoding, "base64"))
            decode_bytes(&self, text, tiled_text(layer, "compression"));
        else if (!*encoding || tp_same_word(encoding, "csv"))
            decode_csv(&self, text);
        else
            tiled_fail(reader, layer, TACPATH_ERROR_FORMAT,
                       "its encoding is '%.*s', but must be csv or base64",
                       TP_QUOTE(tp_span_of(encoding)));
    }
    if (reader->status == TACPATH_OK)
        return self.ids;
    tp_free(self.ids);
    return NULL;
}
