/* What the badge needs of a board. */
#ifndef SERIAL_H
#define SERIAL_H

void serial_open(void);
void serial_write(const char *text);
/* Waits for a byte. */
char serial_read(void);

#endif
