#include "tests/app/gui-support/driver.h"

[[maybe_unused]] static const bool usesWidgets = tw::test::registerApplication(tw::test::makeWidgetApplication);
