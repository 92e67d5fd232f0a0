VARYING vec3 local;
VARYING vec3 viewNormal;

void MAIN()
{
    float slant = 1.0 - abs(normalize(viewNormal).z);
    FRAGCOLOR = vec4(paint.rgb, 1.0) * paint.a * (0.6 + 2.2 * slant * slant);
}
