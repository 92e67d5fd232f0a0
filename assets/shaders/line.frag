VARYING vec2 across;
VARYING float mark;

void MAIN()
{
    float offCentre = length(across);
    float pixel = max(length(vec2(dFdx(across.x), dFdy(across.x))), 1e-6);
    float cover = clamp((1.0 - offCentre) / pixel + 0.5, 0.0, min(1.0, 2.0 / pixel));
    float age = head - mark;
    float strength = age < 0.0 ? 0.0 : mix(1.0, faintest, min(age / fade, 1.0));
    float drawn = dash > 0.0 && fract(mark / dash) > 0.55 ? 0.0 : 1.0;
    FRAGCOLOR = vec4(paint.rgb, 1.0) * paint.a * cover * strength * drawn;
}
