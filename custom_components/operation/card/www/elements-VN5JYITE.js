// Built from frontend/ by `npm run build`. Do not edit.
import{Qa as a}from"./chunk-CXX657QU.js";export{a as register};
