/* Signals, turned into flags and a descriptor that the main loop can wait on. */
#ifndef TUI_SIGNALS_H
#define TUI_SIGNALS_H

#include <stdbool.h>

typedef struct signal_news {
    bool resized, suspend;
    int ending; /* the signal that asks for the end; 0 for none */
} signal_news;

/* Returns a descriptor that is readable once there is news; -1 on failure. Call before curses. */
int signals_catch(void);
signal_news signals_take(void);
/* Puts the default handlers back. */
void signals_release(void);

#endif
