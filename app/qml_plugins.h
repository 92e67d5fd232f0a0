#pragma once

// The two QML modules are linked statically. Include this beside main().

#include <QtQml/qqmlextensionplugin.h>

Q_IMPORT_QML_PLUGIN(ConstraintLabPlugin)
Q_IMPORT_QML_PLUGIN(ConstraintLab_AppPlugin)
