// Built from frontend/ by `npm run build`. Do not edit.
import{a as o,b as r}from"./chunk-UZHJQ6E3.js";import"./chunk-7W7YBS2I.js";import"./chunk-YI27GH3Z.js";export{r as styles,o as view};
