#pragma once

#include "tests/support/suite.h"

// Tables whose cells are all text, with one line a row.

namespace tw::test {

inline void textColumns(std::initializer_list<const char *> names)
{
    for (const char *name : names)
        QTest::addColumn<QString>(name);
}

template<typename... Cells>
void row(const char *name, const Cells *...cells)
{
    (QTest::newRow(name) << ... << QString::fromUtf8(cells));
}

} // namespace tw::test
