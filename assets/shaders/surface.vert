VARYING vec3 local;
VARYING vec3 viewNormal;

void MAIN()
{
    local = VERTEX;
    viewNormal = normalize(mat3(VIEW_MATRIX) * (NORMAL_MATRIX * NORMAL));
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
