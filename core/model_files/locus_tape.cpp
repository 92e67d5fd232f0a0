#include "core/model_files/locus_tape.h"

#include <algorithm>

namespace clab {

void addLocus(Draft& draft, Locus::Kind kind, std::vector<Expression> own, const std::vector<Expression>& outputs,
              const Vector& body, const Expression& offset) {
    const SymbolSet used(outputs);
    const SymbolSet given(own);
    std::vector<Expression> inputs{draft.system.time()};
    for (const System::Freedom& freedom : draft.system.freedoms())
        inputs.push_back(freedom.symbols.value);
    append(inputs, each(draft.system.integrals(), &System::Integral::symbol));
    std::erase_if(inputs, [&](const Expression& input) { return !used.contains(input) || given.contains(input); });
    own.insert(own.end(), inputs.begin(), inputs.end());
    draft.hasGround = draft.hasGround || kind == Locus::Kind::Surface;
    draft.show.picture.locus(kind, Tape(draft.system.parameters().symbols(), own, outputs), inputs, body, offset);
}

} // namespace clab
