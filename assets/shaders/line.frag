// style: the thickness and the dash.
// extent: the head, the time of fading, the faintest share, and the longest time between two points.
VARYING vec2 across;
VARYING float mark;

void MAIN()
{
    float offCentre = length(across);
    float pixel = max(length(vec2(dFdx(across.x), dFdy(across.x))), 1e-6);
    float cover = clamp((1.0 - offCentre) / pixel + 0.5, 0.0, min(1.0, 2.0 / pixel));
    float age = extent.x - mark;
    float strength = age < 0.0 ? 0.0 : mix(1.0, extent.z, min(age / extent.y, 1.0));
    float drawn = style.y > 0.0 && fract(mark / style.y) > 0.55 ? 0.0 : 1.0;
    FRAGCOLOR = vec4(paint.rgb, 1.0) * paint.a * cover * strength * drawn;
}
