// Built from frontend/ by `npm run build`. Do not edit.
import{Qa as a}from"./chunk-SGWPZMPH.js";export{a as register};
