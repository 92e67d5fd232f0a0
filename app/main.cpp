#include "app/cli/commands.h"
#include "app/qml_plugins.h"

int main(int argc, char** argv) {
    QStringList words;
    for (int i = 1; i < argc; ++i)
        words.append(QString::fromLocal8Bit(argv[i]));
    return clab::execute(words);
}
