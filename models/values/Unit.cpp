#include "models/values/Unit.h"

namespace twstats {

Unit Unit::named(const Name& name)
{
    return name == percent().name ? percent() : Unit{Type::Named, name};
}

Unit Unit::percent()
{
    return {Type::Percent, Name::same("%")};
}

Unit Unit::percentagePoints()
{
    return {Type::PercentagePoints, inBothLanguages([] { return Tr::tr("percentage points"); })};
}

} // namespace twstats
