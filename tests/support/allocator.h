/* Replaces base/alloc.c in a test that links it before libcore.la: it counts, and can fail. */
#ifndef TEST_ALLOCATOR_H
#define TEST_ALLOCATOR_H

#include <stddef.h>

struct test_allocator {
    size_t calls;   /* that asked for memory */
    size_t fail_at; /* the call to fail, from 1; 0 for none */
    size_t live;    /* blocks not yet freed */
    size_t largest; /* request, in bytes */
};

extern struct test_allocator test_allocator;

#endif
